-- Works on the open file as a user would, and prints what it saw as JSON.
local function wait_for(what, condition)
  assert(vim.wait(30000, condition, 20), 'Timed out waiting for ' .. what)
end

local function codes()
  return vim.tbl_map(function(problem) return problem.code end, vim.diagnostic.get(0))
end

local function work()
  local seen = { filetype = vim.bo.filetype }
  if seen.filetype ~= 'jigwin' then return seen end
  wait_for('a diagnostic', function() return #codes() > 0 end)
  seen.before = codes()
  vim.cmd.normal(']d')
  seen.line = vim.fn.line('.')
  vim.lsp.buf.code_action({ context = { only = { vim.env.ACTION } }, apply = true })
  wait_for('the fix', function() return vim.bo.modified and #codes() == 0 end)
  vim.cmd('silent write')
  return seen
end

local ok, result = pcall(work)
io.stdout:write(vim.json.encode(ok and result or { error = result }))
vim.cmd('qall!')

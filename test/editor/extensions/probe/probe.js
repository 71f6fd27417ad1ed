const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const vscode = require('vscode');

// tsx wraps each named function in a call to this.
const keepName = (value) => value;

exports.activate = (context) => {
  const socket = connect(process.env.JIGWIN_PROBE);
  createInterface({ input: socket }).on('line', async (line) => {
    const { id, source, argument } = JSON.parse(line);
    const reply = (body) => socket.write(`${JSON.stringify({ id, ...body })}\n`);
    try {
      reply({ value: await new Function('__name', `return ${source}`)(keepName)(vscode, argument, context) });
    } catch (error) {
      reply({ error: String(error) });
    }
  });
};

/** The worker thread: runs one edit handler at a time, on a copy of the document. */
import { parentPort } from 'node:worker_threads';
import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import { Document } from './document';
import { EDIT_HANDLERS } from './edit-handlers';
import type { HandlerName } from './edit-handlers';
import type { EditTask, EditTaskReply } from './edit-runner';

let document: Document | undefined;

function run<Name extends HandlerName>(task: EditTask<Name>): EditTaskReply {
  const { uri, version, text } = task;
  if (document?.uri !== uri) document = new Document(uri, version, text);
  else document.update(version, document.text === text ? [] : [{ text }]);
  document.levels = task.levels;
  try {
    const result = EDIT_HANDLERS[task.name](document, task.params, task.support);
    return { json: new TextEncoder().encode(JSON.stringify(result)) };
  } catch (error) {
    if (error instanceof ResponseError) return { code: error.code, message: error.message };
    return { code: ErrorCodes.InternalError, message: String(error) };
  }
}

parentPort?.on('message', (task: EditTask<HandlerName>) => {
  const reply = run(task);
  parentPort?.postMessage(reply, 'json' in reply ? [reply.json.buffer] : []);
});

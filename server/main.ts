/** The server's entry, for the extension and for `jigwin lsp`. */
import { connectToStdio } from './connection';
import { startServer } from './server';

startServer(connectToStdio());

import { expose } from 'comlink';
import { editorService } from './service.ts';

expose(editorService);

import { expose } from 'comlink';
import { LabService } from './service.ts';

expose(new LabService());

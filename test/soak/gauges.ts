import type { CDPSession, Page } from '@playwright/test';

type Send = (method: string) => Promise<{ usedSize: number; backingStorageSize: number }>;

/** The script heap and its array buffers, after collecting. */
async function megabytes(send: Send): Promise<number> {
  // What is freed by one collection can hold more for the next.
  for (let i = 0; i < 3; i++) await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return Math.round((usedSize + backingStorageSize) / 1e4) / 100;
}

/** Reads what a page holds, through Chromium's debugging protocol. */
export class Gauges {
  private readonly page: Page;
  private readonly session: CDPSession;

  static async on(page: Page): Promise<Gauges> {
    return new Gauges(page, await page.context().newCDPSession(page));
  }

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
  }

  async ofPage() {
    const pageMB = await megabytes((method) => this.session.send(method as 'Runtime.getHeapUsage'));
    const { nodes, jsEventListeners } = await this.session.send('Memory.getDOMCounters');
    return {
      pageMB,
      nodes,
      listeners: jsEventListeners,
      workers: this.page.workers().length,
      contexts: await this.countLive('WebGLRenderingContext'),
      sounds: await this.countLive('AudioBufferSourceNode'),
    };
  }

  /** Playwright opens no session on a worker, so these messages go by way of the page's. */
  async workerMB(): Promise<number> {
    const { session } = this;
    const { targetInfos } = await session.send('Target.getTargets');
    const { targetId } = targetInfos.find(({ type }) => type === 'worker');
    const { sessionId } = await session.send('Target.attachToTarget', { targetId });
    const size = await megabytes(
      (method) =>
        new Promise((resolve) => {
          const listen = ({ message }) => {
            const { id, result } = JSON.parse(message);
            if (id === undefined) return;
            session.off('Target.receivedMessageFromTarget', listen);
            resolve(result);
          };
          session.on('Target.receivedMessageFromTarget', listen);
          session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
        }),
    );
    await session.send('Target.detachFromTarget', { sessionId });
    return size;
  }

  private async countLive(className: string): Promise<number> {
    const { session } = this;
    const objectGroup = 'gauges';
    const prototype = await session.send('Runtime.evaluate', { expression: `${className}.prototype`, objectGroup });
    const prototypeObjectId = prototype.result.objectId;
    const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId, objectGroup });
    await session.send('Runtime.releaseObjectGroup', { objectGroup });
    return Number(objects.description.match(/\d+/)[0]);
  }
}

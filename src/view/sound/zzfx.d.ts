declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    readonly sampleRate: number;
    readonly audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: ArrayLike<number>[], volume: number, rate: number, pan: number): AudioBufferSourceNode;
  };
}

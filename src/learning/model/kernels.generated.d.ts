/** kernels.wat, compiled. The build writes this module, so that a bundle needs no file at run time. */
export declare const BINARY: Uint8Array<ArrayBuffer>;

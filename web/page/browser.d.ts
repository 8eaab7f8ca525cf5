// What only some browsers have.

interface Navigator {
  keyboard?: {
    getLayoutMap(): Promise<Map<string, string>>;
    lock(codes: string[]): Promise<void>;
  };
}

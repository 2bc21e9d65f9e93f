/** What src/driver.rs exports. */
interface Driver {
  resize(...sizesAndInsets: number[]): void;
  show(shown: boolean): void;
  pointer(finger: number, change: number, x: number, y: number): boolean;
  cancel(finger: number): void;
  leave(): void;
  wheel(x: number, y: number, across: number, down: number): boolean;
  key(code: string, down: boolean): boolean | undefined;
  modifiers(bits: number): void;
  focus(has: boolean): void;
  frame(): void;
  decoded(): void;
  context(has: boolean): void;
  free(): void;
}

interface Keyboard {
  setFocus(driver: Driver, has: boolean): void;
  pass(driver: Driver, event: KeyboardEvent): void;
}

/** `load.js` marks the container of its game with the address of that game's module, which has host.js in it. */
type Container = HTMLElement & { stageletModules?: string };

/** The games of a page may be different programs, which share nothing but its elements. */
type Canvas = HTMLCanvasElement & { stageletFingers?: number };

type EventOf<Type> = Type extends keyof HTMLElementEventMap ? HTMLElementEventMap[Type] : Event;

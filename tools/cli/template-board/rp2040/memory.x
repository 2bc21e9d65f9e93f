/* A Raspberry Pi Pico, with 2 MB of flash. The chip runs its first 256 bytes to set the flash up. */
MEMORY
{
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 256
  RAM : ORIGIN = 0x20000000, LENGTH = 264K
}

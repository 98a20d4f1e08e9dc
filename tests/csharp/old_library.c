// A native library from before the ABI that the C# package needs.
unsigned leeway_abi_version(void) { return 0; }

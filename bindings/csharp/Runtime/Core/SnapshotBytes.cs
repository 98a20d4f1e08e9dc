using System;
using System.Runtime.InteropServices;

namespace Leeway
{
    /// <summary>What the snapshot structs have in common.</summary>
    internal static class SnapshotBytes
    {
        internal static Span<byte> Of<T>(ref T snapshot) where T : unmanaged => MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref snapshot, 1));

        /// <summary>32-bit FNV-1a. System.HashCode differs from one process to the next.</summary>
        internal static uint Checksum(Span<byte> bytes)
        {
            uint sum = 2166136261;
            foreach (byte each in bytes)
            {
                sum = unchecked((sum ^ each) * 16777619);
            }
            return sum;
        }
    }
}

using System;
using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;
using System.Runtime.InteropServices;
using System.Threading;

namespace Leeway
{
    /// <summary>
    /// Owns a native handle. Disposing frees it at once; otherwise the garbage collector does.
    /// Use an object from one thread at a time.
    /// </summary>
    // A SafeHandle would cost two interlocked operations on each call. As a critical finalizer,
    // ours runs after those of the game's objects, which may still use the handle.
    public abstract unsafe class NativeObject : CriticalFinalizerObject, IDisposable
    {
        private const string Reinstall =
            "Install the Unity or NuGet package whole, check that it has a library for this "
            + "platform and processor, and restart the editor or game.";

        private static bool libraryChecked;

        /// <summary>Zero once disposed, which every native call refuses.</summary>
        private protected IntPtr handle;

        /// <summary>
        /// The button position or flag value that the library was last given. Repeating it changes
        /// nothing, so polling need not read the clock or call the library.
        /// </summary>
        private protected Told told = Told.Unknown;

        private protected NativeObject() => CheckLibrary();

        /// <summary>Frees a handle that was never disposed.</summary>
        ~NativeObject() => Release();

        private protected enum Told : byte
        {
            False,
            True,
            Unknown,
        }

        /// <summary>Frees the handle. A second call does nothing.</summary>
        public void Dispose()
        {
            Release();
            GC.SuppressFinalize(this);
        }

        /// <summary>0 or 1, without a branch: with many characters, a contact is as good as random.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected static uint Bit(bool value) => *(byte*)&value;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected static Told AsTold(bool value) => (Told)Bit(value);

        private protected abstract void Free(IntPtr released);

        /// <summary>
        /// Takes the status of every native call. It throws for an error, and keeps the finalizer
        /// away until the call has returned.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Check(uint status, string parameter = null)
        {
            if (status != Native.LEEWAY_OK)
            {
                Throw(status, parameter);
            }
            GC.KeepAlive(this);
        }

        /// <summary><see cref="Check"/> for a call that was given a reading of the clock.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected void CheckTimed(uint status, string parameter = null) =>
            Check(status, status == Native.LEEWAY_ERROR_TIME ? "getTime" : parameter);

        private void Throw(uint status, string parameter)
        {
            string message = "Leeway: " + Marshal.PtrToStringAnsi((IntPtr)Native.leeway_status_message(status)) + ".";
            throw status switch
            {
                Native.LEEWAY_ERROR_NULL_HANDLE => new ObjectDisposedException(GetType().Name),
                Native.LEEWAY_ERROR_OUT_OF_MEMORY => new InsufficientMemoryException(message),
                _ => (Exception)new ArgumentException(message, parameter),
            };
        }

        private void Release()
        {
            told = Told.Unknown;
            IntPtr released = Interlocked.Exchange(ref handle, IntPtr.Zero);
            if (released != IntPtr.Zero)
            {
                Free(released);
            }
        }

        private protected static void CheckLibrary()
        {
            if (libraryChecked)
            {
                return;
            }
            uint version;
            try
            {
                version = Native.leeway_abi_version();
            }
            catch (Exception cause) when (cause is TypeLoadException || cause is BadImageFormatException)
            {
                throw new DllNotFoundException("Leeway's native library could not be loaded. " + Reinstall, cause);
            }
            if (version < Native.LEEWAY_ABI_VERSION)
            {
                throw new DllNotFoundException(
                    $"Leeway's native library is too old: it has ABI {version}, and this package needs "
                    + $"{Native.LEEWAY_ABI_VERSION}. Remove other copies of it. " + Reinstall);
            }
            libraryChecked = true;
        }
    }
}

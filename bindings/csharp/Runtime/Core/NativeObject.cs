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

        private protected NativeObject() => CheckLibrary();

        /// <summary>Frees a handle that was never disposed.</summary>
        ~NativeObject() => Release();

        /// <summary>A bool that the library is known to hold. Giving it again would change nothing.</summary>
        private protected enum Told : byte
        {
            False,
            True,
            Unknown,
        }

        internal bool IsDisposed => handle == IntPtr.Zero;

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

        /// <summary>The handle of an argument, which the caller must keep alive.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected static IntPtr HandleOf(NativeObject other, string parameter) =>
            other != null && !other.IsDisposed ? other.handle : throw Unusable(other, parameter);

        internal static string Text(byte* text) => Marshal.PtrToStringAnsi((IntPtr)text);

        private protected abstract void Free(IntPtr released);

        /// <summary>Drops what the wrapper remembers of the library's answers, since the state is replaced.</summary>
        private protected virtual void ForgetAnswers()
        {
        }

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

        /// <summary><see cref="Check"/> for a call that was given a time and a window, with those names.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected void CheckTimed(uint status, string time, string window) =>
            Check(status, status == Native.LEEWAY_ERROR_TIME ? time : window);

        /// <summary><see cref="Check"/> for a call that was given a value for one of these settings.</summary>
        private protected void CheckSetting(uint status, (string Name, string Range)[] settings, uint id)
        {
            if (status == Native.LEEWAY_ERROR_SETTING_RANGE)
            {
                throw new ArgumentException($"Leeway: the range of this setting is {settings[id].Range}.", settings[id].Name);
            }
            Check(status, id < settings.Length ? settings[id].Name : "setting");
        }

        internal static Exception Error(uint status, string parameter)
        {
            string message = "Leeway: " + Text(Native.leeway_status_message(status)) + ".";
            return status == Native.LEEWAY_ERROR_OUT_OF_MEMORY ? new InsufficientMemoryException(message) : new ArgumentException(message, parameter);
        }

        private static Exception Unusable(NativeObject other, string parameter) =>
            other == null ? new ArgumentNullException(parameter) : new ObjectDisposedException(other.GetType().Name);

        private void Throw(uint status, string parameter) =>
            throw (status == Native.LEEWAY_ERROR_NULL_HANDLE ? Unusable(this, parameter) : Error(status, parameter));

        private void Release()
        {
            ForgetAnswers();
            IntPtr released = Interlocked.Exchange(ref handle, IntPtr.Zero);
            if (released != IntPtr.Zero)
            {
                Free(released);
            }
        }

        internal static void CheckLibrary()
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

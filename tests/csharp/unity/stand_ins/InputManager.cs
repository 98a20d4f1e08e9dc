using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum CursorLockMode { None, Locked }

    public enum TouchPhase { Began, Moved }

    public static class Cursor
    {
        public static CursorLockMode lockState { get; set; }
    }

    public struct Touch
    {
        public TouchPhase phase { get; internal set; }
        public Vector2 position { get; internal set; }
    }

    /// <summary>
    /// Scripting API, Input: its state changes once a frame, and GetButtonDown holds for all of that
    /// frame. An unknown button throws, and so does any reading while it is turned off.
    /// </summary>
    public static class Input
    {
        private static readonly Queue<(string, bool)> Events = new Queue<(string, bool)>();
        private static readonly HashSet<string> Held = new HashSet<string>(), Pressed = new HashSet<string>();
        private static readonly List<string> HeldAway = new List<string>();

        /// <summary>The key behind each button.</summary>
        internal static readonly Dictionary<string, string> Buttons = new Dictionary<string, string>();

        public static Vector3 mousePosition { get; internal set; }
        public static int touchCount => IsOn && Finger != null ? 1 : 0;

        internal static Vector2? Finger { get; set; }

#if ENABLE_LEGACY_INPUT_MANAGER
        private static bool IsOn => true;
#else
        private static bool IsOn => throw new InvalidOperationException("You have switched active Input handling to Input System package");
#endif

        public static bool GetButton(string buttonName) => Held.Contains(Key(buttonName));

        public static bool GetButtonDown(string buttonName) => Pressed.Contains(Key(buttonName));

        public static bool GetMouseButtonDown(int button) => IsOn && button == 0 && Pressed.Contains("<Mouse>/leftButton");

        public static float GetAxisRaw(string axisName) =>
            IsOn && axisName == "Horizontal" ? Axis("<Keyboard>/d", "<Keyboard>/a") : Axis("<Keyboard>/w", "<Keyboard>/s");

        public static Touch GetTouch(int index) =>
            new Touch { position = Finger.Value, phase = Pressed.Contains("<Touchscreen>/press") ? TouchPhase.Began : TouchPhase.Moved };

        internal static void Queue(string key, bool down) => Events.Enqueue((key, down));

        internal static void Reset()
        {
            Events.Clear();
            Held.Clear();
            Buttons.Clear();
            (Buttons["Jump"], Finger) = ("<Keyboard>/space", null);
        }

        /// <summary>The worst case: keys are let go with the focus, and pressed anew when it returns.</summary>
        internal static void Focus(bool focused)
        {
            if (!focused)
            {
                HeldAway.Clear();
                HeldAway.AddRange(Held);
            }
            HeldAway.ForEach(key => Queue(key, focused));
        }

        internal static void Refresh()
        {
            Pressed.Clear();
            while (Events.Count > 0)
            {
                var (key, down) = Events.Dequeue();
                _ = down ? Held.Add(key) && Pressed.Add(key) : Held.Remove(key);
            }
        }

        private static float Axis(string plus, string minus) => (Held.Contains(plus) ? 1 : 0) - (Held.Contains(minus) ? 1 : 0);

        private static string Key(string button) =>
            IsOn && Buttons.TryGetValue(button, out string key) ? key : throw new ArgumentException($"Input Button {button} is not setup.");
    }
}

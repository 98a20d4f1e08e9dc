#if LEEWAY_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.LowLevel;

namespace UnityEngine.InputSystem
{
    /// <summary>IS, InputManager.cs.</summary>
    public static class InputSystem
    {
        internal static readonly List<InputDevice> Devices = new List<InputDevice>();
        internal static readonly List<InputAction> Actions = new List<InputAction>();
        private static readonly Queue<(InputControl, float)> Events = new Queue<(InputControl, float)>();

        public static event Action onBeforeUpdate, onAfterUpdate;

#if LEEWAY_PROJECT_ACTIONS && UNITY_2022_3_OR_NEWER
        public static InputActionAsset actions { get; set; }
#else
        internal static InputActionAsset actions { get; set; }
#endif

        public static InputSettings settings { get; } = new InputSettings();

        /// <summary>InputSettings.updateMode. By default, events are processed after the fixed steps.</summary>
        internal static bool UpdatesInFixedSteps { get; set; }

        internal static Mouse Mouse => (Mouse)Devices[2];
        internal static Touchscreen Touchscreen => (Touchscreen)Devices[3];

        /// <summary>
        /// OnBeforeUpdate lets the mouse reset its delta, and then runs the callbacks, among them the
        /// actions' initial state checks. OnUpdate handles the events in order, and then the timeouts.
        /// </summary>
        public static void Update()
        {
            InputState.Announce(Mouse);
            onBeforeUpdate?.Invoke();
            EachAction((action, _) => action.CheckInitialState(), null);
            while (Events.Count > 0)
            {
                var (control, value) = Events.Dequeue();
                Change(control, value);
            }
            EachAction((action, _) => action.CheckTimeout(), null);
            onAfterUpdate?.Invoke();
        }

        internal static void Reset()
        {
            Devices.Clear();
            Devices.AddRange(new InputDevice[] { Keyboard.current = new Keyboard(), Gamepad.current = new Gamepad(), new Mouse(), new Touchscreen() });
            Actions.Clear();
            Events.Clear();
            (actions, UpdatesInFixedSteps) = (null, false);
        }

        internal static void Queue(InputControl control, float value) => Events.Enqueue((control, control.Physical = value));

        /// <summary>OnFocusChanged resets the devices at once on a loss, and on a return asks each for an event with its state.</summary>
        internal static void Focus(bool focused) => Devices.ForEach(device => device.Controls.ForEach(control =>
        {
            if (focused)
            {
                Queue(control, control.Physical);
            }
            else
            {
                Change(control, 0);
            }
        }));

        /// <summary>UpdateState writes the state, calls InputState.onChange, and only then tells the actions.</summary>
        private static void Change(InputControl control, float value)
        {
            bool differs = control.Value != value;
            control.Value = value;
            InputState.Announce(control.device);
            if (differs)
            {
                EachAction((action, changed) => action.Notify(changed), control);
            }
        }

        private static void EachAction(Action<InputAction, InputControl> call, InputControl control)
        {
            for (int i = 0; i < Actions.Count; i++)
            {
                call(Actions[i], control);
            }
        }
    }

    public class InputSettings
    {
        public enum UpdateMode { ProcessEventsInDynamicUpdate = 1, ProcessEventsInFixedUpdate }

        public UpdateMode updateMode => InputSystem.UpdatesInFixedSteps ? UpdateMode.ProcessEventsInFixedUpdate : UpdateMode.ProcessEventsInDynamicUpdate;
    }

    public class InputControl
    {
        public InputDevice device { get; internal set; }
        public InputControl parent { get; internal set; }

        internal string Path { get; set; }
        internal float Value { get; set; }

        /// <summary>Where the player's finger has it, whatever the game was told.</summary>
        internal float Physical { get; set; }
    }

    public class InputDevice : InputControl
    {
        internal readonly List<AxisControl> Controls = new List<AxisControl>();

        internal AxisControl this[string name]
        {
            get
            {
                string path = $"<{GetType().Name}>/{name}";
                if (!Controls.Exists(control => control.Path == path))
                {
                    Controls.Add(new AxisControl { device = this, parent = this, Path = path });
                }
                return Controls.Find(control => control.Path == path);
            }
        }
    }

    public class Keyboard : InputDevice
    {
        public static Keyboard current { get; internal set; }
        public AxisControl aKey => this["a"];
        public AxisControl dKey => this["d"];
        public AxisControl wKey => this["w"];
        public AxisControl sKey => this["s"];
    }

    public class Gamepad : InputDevice
    {
        public static Gamepad current { get; internal set; }
        public Vector2Control leftStick { get; } = new Vector2Control();
    }

    public class Pointer : InputDevice
    {
        public Vector2Control position { get; } = new Vector2Control();
    }

    public class Mouse : Pointer { }

    public class Touchscreen : Pointer { }
}

namespace UnityEngine.InputSystem.Controls
{
    public class AxisControl : InputControl
    {
        public float ReadValue() => Value;
    }

    public class Vector2Control : InputControl
    {
        internal Vector2 Point { get; set; }

        public Vector2 ReadValue() => Point;
    }

    public class TouchControl : InputControl
    {
        public Vector2Control position { get; } = new Vector2Control();
    }
}

namespace UnityEngine.InputSystem.LowLevel
{
    public struct InputEventPtr { }

    public static class InputState
    {
        public static event Action<InputDevice, InputEventPtr> onChange;

        internal static void Announce(InputDevice device) => onChange?.Invoke(device, default);
    }
}
#endif

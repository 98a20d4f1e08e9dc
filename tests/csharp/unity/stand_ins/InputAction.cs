#if LEEWAY_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.InputSystem
{
    public enum InputActionType { Value, Button }

    /// <summary>IS, InputActionState.cs.</summary>
    public sealed class InputAction
    {
        internal const float PressPoint = 0.5f, ReleaseShare = 0.75f;
        internal readonly List<(string Path, string Group, float Sign)> Bindings = new List<(string, string, float)>();
        private bool pressed, initialCheckPending;
        private float value;

        internal InputAction() => InputSystem.Actions.Add(this);

        public string name { get; internal set; }
        public Guid id { get; internal set; } = Guid.NewGuid();
        public bool enabled { get; private set; }
        public InputControl activeControl { get; private set; }

        internal InputActionMap Map { get; set; }
        internal InputActionType Type { get; set; }
        internal Interaction Interaction { get; set; } = new Interaction();

        /// <summary>ProcessButtonState keeps this before, and apart from, the interactions.</summary>
        public bool IsPressed() => pressed;

        public TValue ReadValue<TValue>() where TValue : struct => (TValue)(object)value;

        /// <summary>OnBeforeInitialUpdate: a Value action reacts to a control that is already held. A Button does not.</summary>
        public void Enable() => (initialCheckPending, enabled) = (initialCheckPending || (!enabled && Type == InputActionType.Value), true);

        /// <summary>ResetActionState.</summary>
        public void Disable() => (enabled, pressed, value, activeControl) = (false, false, 0, null);

        internal void CheckInitialState()
        {
            if (initialCheckPending)
            {
                initialCheckPending = false;
                InputSystem.Devices.SelectMany(device => device.Controls).Where(control => control.Value != 0).ToList().ForEach(Notify);
            }
        }

        internal void CheckTimeout() => Interaction.CheckTimeout();

        internal void Notify(InputControl changed)
        {
            if (!enabled || Sign(changed) == 0)
            {
                return;
            }
            // IsConflictingInput: the control that is moved furthest drives the action.
            (activeControl, value) = (null, 0);
            foreach (InputDevice device in InputSystem.Devices)
            {
                foreach (InputControl control in device.Controls)
                {
                    if (Math.Abs(Sign(control) * control.Value) > Math.Abs(value))
                    {
                        (activeControl, value) = (control, Sign(control) * control.Value);
                    }
                }
            }
            float actuation = Math.Abs(value);
            pressed = pressed ? actuation > PressPoint * ReleaseShare : actuation >= PressPoint;
            Interaction.Process(actuation);
        }

        private float Sign(InputControl control)
        {
            InputActionAsset asset = Map.Asset;
            foreach (var (path, group, sign) in Bindings)
            {
                if (path == control.Path && (asset.Device == null || asset.Device == control.device) && (asset.Scheme == null || asset.Scheme == group))
                {
                    return sign;
                }
            }
            return 0;
        }
    }

    public sealed class InputActionMap
    {
        internal readonly List<InputAction> Actions = new List<InputAction>();

        public string name { get; internal set; }

        internal InputActionAsset Asset { get; set; }

        public void Enable() => Actions.ForEach(action => action.Enable());

        public void Disable() => Actions.ForEach(action => action.Disable());
    }

    /// <summary>IS, InputActionAsset.cs.</summary>
    public class InputActionAsset : ScriptableObject, IEnumerable<InputAction>
    {
        internal readonly List<InputActionMap> Maps = new List<InputActionMap>();

        /// <summary>Its `devices` and `bindingMask`, which a PlayerInput sets.</summary>
        internal InputDevice Device { get; set; }
        internal string Scheme { get; set; }

        /// <summary>Takes "action" or "map/action" in any case, and prefers an enabled action.</summary>
        public InputAction FindAction(string actionNameOrId, bool throwIfNotFound = false) => this
            .Where(action => new[] { action.name, $"{action.Map.name}/{action.name}" }.Contains(actionNameOrId, StringComparer.OrdinalIgnoreCase))
            .OrderBy(action => !action.enabled).FirstOrDefault();

        public InputAction FindAction(Guid guid) => this.FirstOrDefault(action => action.id == guid);

        public IEnumerator<InputAction> GetEnumerator() => Maps.SelectMany(map => map.Actions).GetEnumerator();

        System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Instantiate keeps the names, the ids and the bindings, and no state.</summary>
        internal InputActionAsset Clone()
        {
            var copy = new InputActionAsset();
            foreach (InputActionMap map in Maps)
            {
                InputActionMap twinMap = copy.AddActionMap(map.name);
                foreach (InputAction action in map.Actions)
                {
                    InputAction twin = twinMap.AddAction(action.name, action.Type);
                    twin.id = action.id;
                    twin.Bindings.AddRange(action.Bindings);
                }
            }
            return copy;
        }
    }

    public class InputActionReference : ScriptableObject
    {
        public InputAction action { get; private set; }

        public static InputActionReference Create(InputAction action) => new InputActionReference { action = action };
    }

    /// <summary>IS, InputActionSetupExtensions.cs.</summary>
    public static class InputActionSetupExtensions
    {
        public static InputActionMap AddActionMap(this InputActionAsset asset, string name)
        {
            asset.Maps.Add(new InputActionMap { name = name, Asset = asset });
            return asset.Maps[^1];
        }

        public static InputAction AddAction(this InputActionMap map, string name, InputActionType type = default, string binding = null)
        {
            map.Actions.Add(new InputAction { name = name, Type = type, Map = map });
            if (binding != null)
            {
                map.Actions[^1].AddBinding(binding);
            }
            return map.Actions[^1];
        }

        public static void AddBinding(this InputAction action, string path, string interactions = null, string processors = null, string groups = null) =>
            action.Bindings.Add((path, groups, 1));

        public static CompositeSyntax AddCompositeBinding(this InputAction action, string composite) => new CompositeSyntax { Action = action };

        public static ControlSchemeSyntax AddControlScheme(this InputActionAsset asset, string name) => default;

        public struct CompositeSyntax
        {
            internal InputAction Action;

            public CompositeSyntax With(string name, string binding, string groups = null)
            {
                Action.Bindings.Add((binding, groups, name == "Negative" ? -1 : 1));
                return this;
            }
        }

        public struct ControlSchemeSyntax
        {
            public ControlSchemeSyntax WithRequiredDevice<TDevice>() where TDevice : InputDevice => this;
        }
    }
}
#endif

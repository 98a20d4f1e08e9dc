#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
#define USE_ACTIONS
#endif

using UnityEngine;
#if USE_ACTIONS
using UnityEngine.InputSystem;
#endif

namespace Leeway
{
    /// <summary>Finds the action or Input Manager button that an InputButton means, and reads it.</summary>
    internal sealed class ButtonSource
    {
        private readonly InputButton button;
        private bool isBound, mustWarn;
        private string boundName;
        private int boundVersion;
#if USE_ACTIONS
        private InputActionReference boundReference;
        private InputAction action;
#endif

        internal ButtonSource(InputButton button) => this.button = button;

        /// <summary>The position when the listener last looked, whether or not the press counted.</summary>
        internal bool WasDown { get; set; }

        internal bool IsFound { get; private set; }

        internal bool ReadsInputManager { get; private set; }

        internal bool WentDownThisFrame => InputManagerButtons.WentDown(boundName);

#if USE_ACTIONS
        // IsPressed follows the control itself. An action's phases follow its interactions, which
        // may time out while the key is held, or say nothing of a press.
        internal bool IsDown => action != null ? action.IsPressed() : ReadsInputManager && InputManagerButtons.IsDown(boundName);

        internal bool ActionHasMoved => action != null && action.IsPressed() != WasDown;

        /// <summary>An action also moves when it is disabled, and when it is enabled over a held key.</summary>
        internal bool IsMovedBy(Cause cause) => cause.Device != null && action.enabled;

        internal bool IsPressOnUI(Cause cause) =>
            action != null ? UIPointer.IsOnUI(cause.Device, action.activeControl) : InputManagerButtons.ClickedOnUI();
#else
        internal bool IsDown => ReadsInputManager && InputManagerButtons.IsDown(boundName);

        internal bool IsPressOnUI(Cause _) => ReadsInputManager && InputManagerButtons.ClickedOnUI();
#endif

        internal void Forget()
        {
            (isBound, IsFound, ReadsInputManager) = (false, false, false);
#if USE_ACTIONS
            action = null;
#endif
        }

        /// <summary>Looks for the input again if the button or the player has changed, and says whether it did.</summary>
        internal bool Bind(PlayerActions actions)
        {
            bool isCurrent = isBound && boundName == button.name && boundVersion == actions.Version;
#if USE_ACTIONS
            isCurrent &= ReferenceEquals(boundReference, button.action);
            boundReference = button.action;
#endif
            if (isCurrent)
            {
                return false;
            }
            Forget();
            (isBound, boundName, boundVersion) = (true, button.name, actions.Version);
            IsFound = Find(actions);
            mustWarn = !IsFound && !string.IsNullOrWhiteSpace(boundName);
            return true;
        }

        internal void WarnIfUnknown(Component owner)
        {
            if (mustWarn)
            {
                mustWarn = false;
                Debug.LogWarning($"Leeway: there is no input action or Input Manager button \"{boundName}\", so it is never pressed. Add one of that name, or assign an action.", owner);
            }
        }

        private bool Find(PlayerActions actions)
        {
#if USE_ACTIONS
            if (actions.PlayerIsAway)
            {
                return true;
            }
            action = actions.ForReference(boundReference) ?? actions.OfPlayer(boundName);
            ReadsInputManager = action == null && InputManagerButtons.Has(boundName);
            action ??= ReadsInputManager ? null : actions.OfProject(boundName);
            return action != null || ReadsInputManager;
#else
            return ReadsInputManager = InputManagerButtons.Has(boundName);
#endif
        }
    }
}

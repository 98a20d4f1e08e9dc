#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
#define USE_ACTIONS
#endif

using UnityEngine;
#if USE_ACTIONS
using UnityEngine.InputSystem;
#endif

namespace Leeway
{
    /// <summary>
    /// Feeds a Jump from an Input System action, or else from an Input Manager button. Step the
    /// Jump in the loop that moves your character.
    /// </summary>
    [AddComponentMenu("Leeway/Jump Input")]
    [DefaultExecutionOrder(-100)]
    public sealed class JumpInput : MonoBehaviour
    {
        /// <summary>Applied when the Jump is made, and on each edit in the inspector.</summary>
        public JumpSettings settings = new JumpSettings();

#if USE_ACTIONS
        [Tooltip("The button action to listen to. It is read, and enabled, when this component is enabled.")]
        public InputActionReference action;

        private InputAction heard;
#endif

#if ENABLE_LEGACY_INPUT_MANAGER
        [Tooltip("The Input Manager button to read when there is no action. Empty for none.")]
        public string buttonName = "Jump";

        private int resyncFrame;
#endif

        private Jump jump;

        /// <summary>The jump that is fed. It is made on first use, also after a domain reload.</summary>
        public Jump Jump
        {
            get
            {
                if (jump == null)
                {
                    jump = new Jump();
                    settings.ApplyTo(jump);
                }
                return jump;
            }
        }

        /// <summary>Drops a waiting press. Call it when your pause menu closes, so that its key does not jump.</summary>
        public void Resync()
        {
            bool down = false;
#if USE_ACTIONS
            down = heard != null && heard.IsPressed();
#endif
#if ENABLE_LEGACY_INPUT_MANAGER
            down |= ReadsButton && Input.GetButton(buttonName);
            resyncFrame = Time.frameCount;
#endif
            Jump.ResyncButton(down && enabled);
        }

        private void OnEnable()
        {
#if USE_ACTIONS
            heard = action != null ? action.action : null;
            if (heard != null)
            {
                heard.started += OnAction;
                heard.performed += OnAction;
                heard.canceled += OnAction;
                heard.Enable();
            }
#if !ENABLE_LEGACY_INPUT_MANAGER
            else
            {
                Debug.LogWarning("Jump Input has no action, so it hears nothing. Assign one in the inspector.", this);
            }
#endif
#endif
            Resync();
        }

        private void OnDisable()
        {
#if USE_ACTIONS
            if (heard != null)
            {
                heard.started -= OnAction;
                heard.performed -= OnAction;
                heard.canceled -= OnAction;
                heard = null;
            }
#endif
            jump?.ResyncButton(false);
        }

        private void OnApplicationFocus() => Resync();

        private void OnApplicationPause() => Resync();

        private void OnValidate()
        {
            if (jump != null)
            {
                settings.ApplyTo(jump);
            }
        }

        private void OnDestroy() => jump?.Dispose();

#if USE_ACTIONS
        // A trigger that eases off reports "started", and a reset reports "canceled" while still pressed.
        private void OnAction(InputAction.CallbackContext context) =>
            Jump.SetButton(!context.canceled && context.action.IsPressed());
#endif

#if ENABLE_LEGACY_INPUT_MANAGER
        private bool ReadsButton =>
#if USE_ACTIONS
            heard == null &&
#endif
            !string.IsNullOrEmpty(buttonName);

        private void Update()
        {
            if (!ReadsButton)
            {
                return;
            }
            if (Input.GetButtonDown(buttonName) && Time.frameCount != resyncFrame)
            {
                Jump.SetButton(false);
                Jump.SetButton(true);
            }
            if (!Input.GetButton(buttonName))
            {
                Jump.SetButton(false);
            }
        }
#endif
    }
}

using UnityEngine;
#if LEEWAY_UI
using System.Collections.Generic;
using UnityEngine.EventSystems;
#endif

namespace Leeway
{
    /// <summary>Tells whether a click or a touch lands on the UI.</summary>
    // IsPointerOverGameObject would answer for the previous frame, in which a new touch was nowhere.
    internal static class UIPointer
    {
#if LEEWAY_UI
        private static readonly List<RaycastResult> Hits = new List<RaycastResult>();
        private static PointerEventData probe;
        private static EventSystem probed;
#endif

        /// <summary>The UI ignores a locked cursor, which rests on the crosshair.</summary>
        internal static bool MouseIsFree => Cursor.lockState != CursorLockMode.Locked;

#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
        internal static bool IsOnUI(UnityEngine.InputSystem.InputDevice device, UnityEngine.InputSystem.InputControl control)
        {
            if (control?.parent is UnityEngine.InputSystem.Controls.TouchControl finger)
            {
                return IsOnUI(finger.position.ReadValue());
            }
            return device is UnityEngine.InputSystem.Pointer pointer
                && (MouseIsFree || pointer is UnityEngine.InputSystem.Touchscreen)
                && IsOnUI(pointer.position.ReadValue());
        }
#endif

        internal static bool IsOnUI(Vector2 position)
        {
#if LEEWAY_UI
            EventSystem system = EventSystem.current;
            if (system == null)
            {
                return false;
            }
            if (!ReferenceEquals(system, probed))
            {
                (probe, probed) = (new PointerEventData(system), system);
            }
            probe.position = position;
            system.RaycastAll(probe, Hits);
            // A camera's raycaster reports colliders in the world.
            return Hits.Exists(hit => !(hit.module is PhysicsRaycaster));
#else
            return false;
#endif
        }
    }
}

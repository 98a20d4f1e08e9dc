using UnityEngine;

namespace Leeway
{
    /// <summary>The old Input Manager. It has no buttons where it is turned off, since reading it there throws.</summary>
    internal static class InputManagerButtons
    {
        /// <summary>Its buttons cannot be listed, and an unknown name throws.</summary>
        internal static bool Has(string name)
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            if (string.IsNullOrWhiteSpace(name))
            {
                return false;
            }
            try
            {
                _ = IsDown(name);
                return true;
            }
            catch (System.ArgumentException)
            {
                return false;
            }
#else
            return false;
#endif
        }

        internal static bool IsDown(string name) => Input.GetButton(name);

        internal static bool WentDown(string name) => Input.GetButtonDown(name);

        /// <summary>It does not say what pressed a button, so a click on the UI in the same frame takes the blame.</summary>
        internal static bool ClickedOnUI()
        {
            for (int i = 0; i < Input.touchCount; i++)
            {
                Touch touch = Input.GetTouch(i);
                if (touch.phase == TouchPhase.Began)
                {
                    return UIPointer.IsOnUI(touch.position);
                }
            }
            bool clicked = Input.GetMouseButtonDown(0) || Input.GetMouseButtonDown(1) || Input.GetMouseButtonDown(2);
            return clicked && UIPointer.MouseIsFree && UIPointer.IsOnUI(Input.mousePosition);
        }
    }
}

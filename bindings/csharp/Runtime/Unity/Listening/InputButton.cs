using System;
using UnityEngine;

namespace Leeway
{
    /// <summary>Says which input a button is. An <see cref="InputListener"/> follows changes to it.</summary>
    [Serializable]
    public sealed class InputButton
    {
        [Tooltip("With no action: the name of the player's action, an Input Manager button or a project-wide action, tried in that order. Empty for none.")]
        public string name = "";

#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
        [Tooltip("The action to listen to. Under a Player Input, that player's copy of it is heard.")]
        public UnityEngine.InputSystem.InputActionReference action;
#endif
    }
}

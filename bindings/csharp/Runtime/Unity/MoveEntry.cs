using System;
using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>One move of a <see cref="MovesInput"/>.</summary>
    [Serializable]
    public sealed class MoveEntry
    {
        [Tooltip("What Take returns for this move.")]
        public string name = "";

        [Tooltip("Such as \"Attack\", \"Attack + Crouch\", \"hold Attack, release Attack\" or \"Attack while Crouch\".")]
        public string pattern = "";

        [Tooltip("Settings in which this move differs from the others.")]
        public List<MoveOverride> overrides = new List<MoveOverride>();
    }

    /// <summary>One move's own value for a setting.</summary>
    [Serializable]
    public struct MoveOverride
    {
        /// <summary>The setting.</summary>
        public MoveSetting setting;

        /// <summary>Its value. Times are seconds.</summary>
        public float value;
    }

    /// <summary>The settings of all moves, for the inspector. Scenes store its fields by name.</summary>
    [Serializable]
    public sealed partial class MoveSettings : ISettings
    {
    }
}

using UnityEngine;

namespace Leeway
{
    /// <summary>Jump settings that several prefabs share. A change in play, such as to the assist factor, reaches them all.</summary>
    [CreateAssetMenu(menuName = "Leeway/Jump Settings")]
    public sealed class JumpSettingsAsset : ScriptableObject
    {
        /// <summary>The settings.</summary>
        public JumpSettings settings = new JumpSettings();
    }
}

using UnityEngine;

namespace Leeway
{
    /// <summary>Arc settings that several prefabs share. A change in play reaches them all.</summary>
    [CreateAssetMenu(menuName = "Leeway/Arc Settings")]
    public sealed class ArcSettingsAsset : ScriptableObject
    {
        /// <summary>The settings.</summary>
        public ArcSettings settings = new ArcSettings();
    }
}

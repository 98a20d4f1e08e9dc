using UnityEngine;

namespace Leeway
{
    /// <summary>Move settings that several prefabs share. A change in play, such as to the assist factor, reaches them all.</summary>
    [CreateAssetMenu(menuName = "Leeway/Move Settings")]
    public sealed class MoveSettingsAsset : ScriptableObject
    {
        /// <summary>The settings.</summary>
        public MoveSettings settings = new MoveSettings();
    }
}

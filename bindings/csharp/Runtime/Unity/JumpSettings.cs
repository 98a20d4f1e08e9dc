using System;

namespace Leeway
{
    /// <summary>A Jump's settings, for the inspector. Scenes store its fields by name.</summary>
    [Serializable]
    public sealed partial class JumpSettings : ISettings
    {
        /// <summary>Copies every setting to a jump. If one is out of range, it throws and copies none.</summary>
        public void ApplyTo(Jump jump)
        {
            _ = jump ?? throw new ArgumentNullException(nameof(jump));
            using var trial = new Jump();
            SettingsFollower.Apply(this, trial.Set, jump.Set);
        }
    }
}

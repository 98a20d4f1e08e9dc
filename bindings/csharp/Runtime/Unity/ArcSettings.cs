using System;

namespace Leeway
{
    /// <summary>An arc's settings, for the inspector. Scenes store its fields by name.</summary>
    [Serializable]
    public sealed partial class ArcSettings : ISettings
    {
        /// <summary>Copies every setting to an arc. If one is out of range, it throws and copies none.</summary>
        public void ApplyTo(JumpArc arc)
        {
            _ = arc ?? throw new ArgumentNullException(nameof(arc));
            using JumpArc trial = NewArc();
            SettingsFollower.Apply(this, trial.Set, arc.Set);
        }

        internal static JumpArc NewArc()
        {
            var defaults = new ArcSettings();
            return new JumpArc(defaults.height, defaults.timeToApex);
        }
    }
}

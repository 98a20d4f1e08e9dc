using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>
    /// Tells a script that was disabled, as for a dialogue, from one that only chose not to step.
    /// Nothing says which script steps, so it watches those on the owner's object and above.
    /// </summary>
    internal sealed class SleepingScripts
    {
        private readonly List<MonoBehaviour> asleep = new List<MonoBehaviour>();

        /// <summary>Call it when the steps cease.</summary>
        internal void Note(Component owner)
        {
            owner.GetComponentsInParent(false, asleep);
            asleep.RemoveAll(script => script == null || script.enabled);
        }

        /// <summary>Whether one that was disabled then is enabled now.</summary>
        internal bool OneHasWoken => asleep.Exists(script => script != null && script.enabled);
    }
}

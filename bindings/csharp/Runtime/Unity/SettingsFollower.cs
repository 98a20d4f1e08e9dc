using System;
using UnityEngine;

namespace Leeway
{
    /// <summary>Inspector fields, as values under the library's setting numbers.</summary>
    internal interface ISettings
    {
        int Count { get; }

        void Read(float[] values);
    }

    /// <summary>Passes on the fields that have changed, so that a value set from code stays until its own field is edited.</summary>
    internal sealed class SettingsFollower
    {
        private readonly Action<uint, double> set;
        private float[] values, applied;

        internal SettingsFollower(Action<uint, double> set) => this.set = set;

        /// <summary>The number that was typed: 0.01f itself is below 0.01, and so out of some ranges.</summary>
        internal static double AsTyped(float value) => Math.Abs(value) < 1e9f ? (double)(decimal)value : value;

        /// <summary>Applies every field to a spare object, which throws at a bad one, and then to the real one.</summary>
        internal static void Apply(ISettings settings, Action<uint, double> setSpare, Action<uint, double> set)
        {
            var values = new float[settings.Count];
            settings.Read(values);
            foreach (Action<uint, double> each in new[] { setSpare, set })
            {
                for (uint id = 0; id < values.Length; id++)
                {
                    each(id, AsTyped(values[id]));
                }
            }
        }

        /// <summary>Applies what has changed. A bad value is reported once, and its setting stays as it was.</summary>
        internal void Follow(ISettings settings, Component owner)
        {
            if (settings == null)
            {
                return;
            }
            settings.Read(values ??= new float[settings.Count]);
            bool isFirst = applied == null;
            applied ??= new float[values.Length];
            for (uint id = 0; id < values.Length; id++)
            {
                if (isFirst || !values[id].Equals(applied[id]))
                {
                    applied[id] = values[id];
                    Try(id, owner);
                }
            }
        }

        private void Try(uint id, Component owner)
        {
            try
            {
                set(id, AsTyped(values[id]));
            }
            catch (ArgumentException error)
            {
                Debug.LogError(error.Message, owner);
            }
        }
    }
}

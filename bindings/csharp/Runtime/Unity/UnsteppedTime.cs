using System;
using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>Finds the ticks on which a game does not step, skip or take, in whichever loop it last did.</summary>
    internal sealed class UnsteppedTime
    {
        private readonly Component owner;

        /// <summary>Those that were disabled as the steps ceased. Any on the owner's object or above may be the one that steps.</summary>
        private readonly List<MonoBehaviour> asleep = new List<MonoBehaviour>();
        private bool inFixedSteps = true;
        private bool stepped;

        /// <summary>Netcode ticks at its own rate, so that some frames rightly have no step.</summary>
        private double patience;
        private double leftAt = double.NaN;

        /// <summary>The seconds found since the game last stepped or skipped.</summary>
        private double counted;

        internal UnsteppedTime(Component owner) => this.owner = owner;

        /// <summary>True once, when a script that was disabled for long is back. One that only chose not to step was not paused.</summary>
        internal bool EndPause()
        {
            bool ends = counted > 0 && asleep.Exists(script => script != null && script.enabled) && HitStop.IsPause(counted);
            if (ends)
            {
                asleep.Clear();
            }
            return ends;
        }

        internal void OnStep(double delta)
        {
            inFixedSteps = Time.inFixedTimeStep;
            patience = Math.Abs(delta - Time.deltaTime) < 1e-6 ? 0 : 1.5 * delta;
            (stepped, counted, leftAt) = (true, 0, double.IsNaN(leftAt) ? leftAt : Time.timeAsDouble + delta);
        }

        /// <summary>The part of a skip that is new: a game may skip a whole gap at its end.</summary>
        internal double OnSkip(double delta)
        {
            double rest = Math.Max(Math.Min(delta, Time.deltaTime), delta - counted);
            OnStep(rest);
            return rest;
        }

        /// <summary>The seconds that the tick which ends here has left unaccounted for.</summary>
        internal double AtEndOf(Phase phase)
        {
            if (phase != (inFixedSteps ? Phase.FixedEnd : Phase.FrameEnd))
            {
                return 0;
            }
            double gap = stepped ? 0 : Time.deltaTime;
            double excused = patience > 0 ? Math.Min(gap, patience) : 0;
            if (counted == 0 && gap > excused)
            {
                owner.GetComponentsInParent(false, asleep);
                asleep.RemoveAll(script => script == null || script.enabled);
            }
            (stepped, patience, counted) = (false, patience - excused, counted + gap - excused);
            return gap - excused;
        }

        internal void Leave() => leftAt = Time.timeAsDouble;

        /// <summary>The seconds since <see cref="Leave"/> that no step has covered.</summary>
        internal double Return()
        {
            double away = Time.timeAsDouble - leftAt;
            leftAt = double.NaN;
            return away > 0 ? away : 0;
        }
    }
}

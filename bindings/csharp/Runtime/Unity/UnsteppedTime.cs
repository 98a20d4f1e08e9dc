using System;
using UnityEngine;

namespace Leeway
{
    /// <summary>Finds the ticks on which a game neither steps nor skips its Jump, in whichever loop it last did.</summary>
    internal sealed class UnsteppedTime
    {
        private bool inFixedSteps = true;
        private bool stepped;

        /// <summary>Netcode ticks at its own rate, so that some frames rightly have no step.</summary>
        private double patience;
        private double leftAt = double.NaN;

        /// <summary>The seconds found since the game last stepped or skipped.</summary>
        internal double Counted { get; private set; }

        internal void OnStep(double delta)
        {
            inFixedSteps = Time.inFixedTimeStep;
            patience = Math.Abs(delta - Time.deltaTime) < 1e-6 ? 0 : 1.5 * delta;
            (stepped, Counted, leftAt) = (true, 0, double.IsNaN(leftAt) ? leftAt : Time.timeAsDouble + delta);
        }

        /// <summary>The part of a skip that is new: a game may skip a whole gap at its end.</summary>
        internal double OnSkip(double delta)
        {
            double rest = Math.Max(Math.Min(delta, Time.deltaTime), delta - Counted);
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
            (stepped, patience, Counted) = (false, patience - excused, Counted + gap - excused);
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

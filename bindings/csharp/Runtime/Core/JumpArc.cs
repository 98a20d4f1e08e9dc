using System;

namespace Leeway
{
    /// <summary>
    /// Turns a height and a time into the vertical speed for each tick, so that a jump is that high
    /// at every tick rate. Up is positive, and lengths are in the game's own unit.
    /// </summary>
    public sealed unsafe partial class JumpArc : NativeObject
    {
        /// <summary>An arc whose held jump reaches a height after that many seconds, usually 0.3 to 0.5.</summary>
        public JumpArc(double height, double timeToApex)
        {
            LeewayArc* created;
            uint status = Native.leeway_arc_new(height, timeToApex, &created);
            Check(status, status == Native.LEEWAY_ERROR_ARC_HEIGHT ? nameof(height) : nameof(timeToApex));
            handle = (IntPtr)created;
        }

        /// <summary>The true speed at the start of a full jump.</summary>
        public double TakeoffSpeed
        {
            get
            {
                double speed;
                Check(Native.leeway_arc_takeoff_speed(Handle, &speed));
                return speed;
            }
        }

        /// <summary>Gravity on the way up, outside the hang. It is positive.</summary>
        public double Gravity
        {
            get
            {
                double gravity;
                Check(Native.leeway_arc_gravity(Handle, &gravity));
                return gravity;
            }
        }

        /// <summary>The seconds from takeoff to landing, of a held jump on flat ground. Infinity if it never falls.</summary>
        public double AirTime
        {
            get
            {
                double seconds;
                Check(Native.leeway_arc_air_time(Handle, &seconds));
                return seconds;
            }
        }

        private LeewayArc* Handle => (LeewayArc*)handle;

        /// <summary>Gives the speed that moves a body to the right place in this tick.</summary>
        /// <param name="delta">The tick's length in seconds. 0 returns the given speed, and changes nothing.</param>
        /// <param name="result">What the jump's step just gave.</param>
        /// <param name="speed">The body's upward speed, after whatever a floor, a ceiling or the game did to it.</param>
        public double Step(double delta, JumpResult result, double speed)
        {
            double next;
            uint status = Native.leeway_arc_step(Handle, delta, result.Events, speed, &next);
            Check(status, status == Native.LEEWAY_ERROR_SPEED ? nameof(speed) : nameof(delta));
            return next;
        }

        /// <summary>
        /// Makes the next step leave at the speed that peaks at this height. Beside a Jump, call
        /// <see cref="Jump.Launch(JumpArc, double)"/> instead, or an old cut shortens it.
        /// </summary>
        public void Launch(double height) => Check(Native.leeway_arc_launch(Handle, height), nameof(height));

        /// <summary>As new, for a respawn. Keeps the settings.</summary>
        public void Reset() => Check(Native.leeway_arc_reset(Handle));

        private protected override void Free(IntPtr released) => Native.leeway_arc_free((LeewayArc*)released);
    }
}

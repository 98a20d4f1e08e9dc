#if LEEWAY_INPUT_SYSTEM
using System;

namespace UnityEngine.InputSystem
{
    /// <summary>The phases that an action raises. IS, Actions/Interactions, and ProcessDefaultInteraction for a Button.</summary>
    internal sealed class Interaction
    {
        private const double TapTime = 0.2, TapDelay = 0.75, HoldTime = 0.4;
        private bool started, down;
        private int taps;
        private double deadline = double.PositiveInfinity;

        /// <summary>"Press", "ReleaseOnly", "Tap", "MultiTap" or "Hold". A plain Button acts as "Press".</summary>
        internal string Kind { get; set; } = "Press";
        internal float PressPoint { get; set; } = InputAction.PressPoint;

        /// <summary>Takes "started", "performed" or "canceled".</summary>
        internal Action<string> Raised { get; set; }

        internal void Process(float actuation)
        {
            bool wasDown = down;
            down = down ? actuation > PressPoint * InputAction.ReleaseShare : actuation >= PressPoint;
            if (!started && (Kind is "Press" or "ReleaseOnly" ? actuation > 0 : down && !wasDown))
            {
                (started, taps) = (true, 0);
                Raised?.Invoke("started");
            }
            if (started && down != wasDown)
            {
                Move();
            }
            if (started && actuation == 0 && Kind != "MultiTap")
            {
                Finish("canceled");
            }
        }

        internal void CheckTimeout()
        {
            if (Time.unscaledTimeAsDouble > deadline)
            {
                Finish(Kind == "Hold" ? "performed" : "canceled");
                started = Kind == "Hold";
            }
        }

        private void Move()
        {
            switch (Kind, down)
            {
                case ("Press", true) or ("ReleaseOnly", false): Raised?.Invoke("performed"); break;
                case ("Tap" or "MultiTap", true): deadline = Time.unscaledTimeAsDouble + TapTime; break;
                case ("Hold", true): deadline = Time.unscaledTimeAsDouble + HoldTime; break;
                case ("MultiTap", false) when ++taps < 2: deadline = Time.unscaledTimeAsDouble + TapDelay; break;
                case ("Tap" or "MultiTap", false): Finish("performed"); break;
            }
        }

        private void Finish(string phase)
        {
            (started, deadline) = (false, double.PositiveInfinity);
            Raised?.Invoke(phase);
        }
    }
}
#endif

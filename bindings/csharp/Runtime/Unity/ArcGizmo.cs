#if UNITY_EDITOR
using System;
using UnityEngine;

namespace Leeway
{
    /// <summary>Draws a held and a tapped jump, by playing them on a spare Jump and arc.</summary>
    internal static class ArcGizmo
    {
        private const int Segments = 100;

        /// <summary>A glide may never land.</summary>
        private const double LongestFlight = 10;

        /// <summary>Draws the live arc if there is one, since code may have changed it, and else the settings.</summary>
        internal static void Draw(JumpArc live, ArcSettings settings, Vector3 start, Vector3 run)
        {
            using JumpArc arc = ArcSettings.NewArc();
            try
            {
                if (live != null)
                {
                    arc.CopyFrom(live);
                }
                else
                {
                    settings.ApplyTo(arc);
                }
            }
            catch (ArgumentException)
            {
                // Play reports a bad setting once. Here it would be on every repaint.
                return;
            }
            Gizmos.color = Color.green;
            Draw(arc, held: true, start, run);
            Gizmos.color = Color.yellow;
            Draw(arc, held: false, start, run);
        }

        private static void Draw(JumpArc arc, bool held, Vector3 start, Vector3 run)
        {
            using var jump = new Jump();
            jump.SetButton(true);
            jump.SetButton(held);
            arc.Reset();
            double delta = Math.Min(arc.AirTime, LongestFlight) / Segments, speed = 0, height = 0;
            Vector3 from = start;
            for (int i = 1; i <= Segments && height >= 0; i++)
            {
                jump.Step(arc, delta, ref speed, grounded: i == 1);
                height += speed * delta;
                Vector3 to = start + (run * (float)(i * delta)) + (Vector3.up * (float)Math.Max(height, 0));
                Gizmos.DrawLine(from, to);
                from = to;
            }
        }
    }
}
#endif

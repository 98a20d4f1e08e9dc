using System;
using UnityEngine;

namespace Leeway
{
    /// <summary>A Jump's settings, for the inspector. Scenes store these fields by name.</summary>
    [Serializable]
    public sealed class JumpSettings
    {
        [Tooltip("Coyote and buffer time. Precise: 0.06 and 0.05 s. Action: 0.10 and 0.08 s. Casual: 0.13 and 0.10 s. Custom: the two times below.")]
        public JumpPreset preset = JumpPreset.Action;

        [Range(0f, 0.5f), Tooltip("With the Custom preset: seconds of grace after leaving the ground, usually 0.06 to 0.15.")]
        public float customCoyoteTime = 0.1f;

        [Range(0f, 0.5f), Tooltip("With the Custom preset: seconds for which a press waits, usually 0.05 to 0.12.")]
        public float customBufferTime = 0.08f;

        [Range(0f, 0.5f), Tooltip("Seconds of grace after leaving a wall.")]
        public float wallCoyoteTime = 0.1f;

        [Range(0f, 0.5f), Tooltip("Seconds for which a lagging ground or wall contact is ignored after takeoff.")]
        public float takeoffGuard = 0.1f;

        [Range(0f, 0.5f), Tooltip("A tap counts as held for this many seconds.")]
        public float minHoldTime;

        [Tooltip("Whether Max Hold Time applies.")]
        public bool limitHoldTime;

        [Range(0f, 5f), Tooltip("With Limit Hold Time: after this many seconds, holding or releasing no longer matters.")]
        public float maxHoldTime = 0.3f;

        [Range(0, 255), Tooltip("Jumps allowed in the air between landings.")]
        public int airJumps;

        [Tooltip("Holding the button jumps again on each landing.")]
        public bool repeatWhileHeld;

        [Tooltip("Releasing the button drops a waiting press.")]
        public bool releaseCancels;

        /// <summary>Copies every setting to a jump. If one is out of range, it throws and copies none.</summary>
        public void ApplyTo(Jump jump)
        {
            using var trial = new Jump();
            CopyTo(trial);
            CopyTo(jump ?? throw new ArgumentNullException(nameof(jump)));
        }

        private void CopyTo(Jump jump)
        {
            if (preset == JumpPreset.Custom)
            {
                jump.CoyoteTime = customCoyoteTime;
                jump.BufferTime = customBufferTime;
            }
            else
            {
                jump.Preset = preset;
            }
            jump.WallCoyoteTime = wallCoyoteTime;
            jump.TakeoffGuard = takeoffGuard;
            jump.MinHoldTime = minHoldTime;
            jump.MaxHoldTime = limitHoldTime ? maxHoldTime : double.PositiveInfinity;
            jump.AirJumps = airJumps;
            jump.RepeatWhileHeld = repeatWhileHeld;
            jump.ReleaseCancels = releaseCancels;
        }
    }
}

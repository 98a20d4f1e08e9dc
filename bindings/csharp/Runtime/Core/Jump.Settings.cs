namespace Leeway
{
    /// <summary>A coyote time and a buffer time that suit a kind of game.</summary>
    public enum JumpPreset
    {
        /// <summary>0.06 s and 0.05 s.</summary>
        Precise = (int)Native.LEEWAY_PRESET_PRECISE,

        /// <summary>0.10 s and 0.08 s. The default.</summary>
        Action = (int)Native.LEEWAY_PRESET_ACTION,

        /// <summary>0.13 s and 0.10 s.</summary>
        Casual = (int)Native.LEEWAY_PRESET_CASUAL,

        /// <summary>The two times match no preset. A Jump reports this, and cannot be set to it.</summary>
        Custom = (int)Native.LEEWAY_PRESET_CUSTOM,
    }

    public sealed unsafe partial class Jump
    {
        /// <summary>Sets the coyote time and the buffer time, or tells which preset they match.</summary>
        public JumpPreset Preset
        {
            get
            {
                uint preset;
                Check(Native.leeway_jump_get_preset(Handle, &preset));
                return (JumpPreset)preset;
            }
            set => Check(Native.leeway_jump_apply_preset(Handle, (uint)value), nameof(Preset));
        }

        /// <summary>Grace after the last step on the ground: 0 to 5 seconds, or infinity.</summary>
        public double CoyoteTime
        {
            get => Get(Native.LEEWAY_SETTING_COYOTE_TIME);
            set => Set(Native.LEEWAY_SETTING_COYOTE_TIME, value, nameof(CoyoteTime));
        }

        /// <summary>How long a press waits for a chance to jump: 0 to 5 seconds.</summary>
        public double BufferTime
        {
            get => Get(Native.LEEWAY_SETTING_BUFFER_TIME);
            set => Set(Native.LEEWAY_SETTING_BUFFER_TIME, value, nameof(BufferTime));
        }

        /// <summary>Grace after the last step on a wall: 0 to 5 seconds, or infinity.</summary>
        public double WallCoyoteTime
        {
            get => Get(Native.LEEWAY_SETTING_WALL_COYOTE_TIME);
            set => Set(Native.LEEWAY_SETTING_WALL_COYOTE_TIME, value, nameof(WallCoyoteTime));
        }

        /// <summary>How long a lagging contact is ignored after takeoff: 0 to 5 seconds.</summary>
        public double TakeoffGuard
        {
            get => Get(Native.LEEWAY_SETTING_TAKEOFF_GUARD);
            set => Set(Native.LEEWAY_SETTING_TAKEOFF_GUARD, value, nameof(TakeoffGuard));
        }

        /// <summary>A tap counts as held this long: 0 to 5 seconds.</summary>
        public double MinHoldTime
        {
            get => Get(Native.LEEWAY_SETTING_MIN_HOLD_TIME);
            set => Set(Native.LEEWAY_SETTING_MIN_HOLD_TIME, value, nameof(MinHoldTime));
        }

        /// <summary>After this, holding or releasing no longer matters: 0 to 5 seconds, or infinity.</summary>
        public double MaxHoldTime
        {
            get => Get(Native.LEEWAY_SETTING_MAX_HOLD_TIME);
            set => Set(Native.LEEWAY_SETTING_MAX_HOLD_TIME, value, nameof(MaxHoldTime));
        }

        /// <summary>Jumps allowed in the air between landings: 0 to 255.</summary>
        public int AirJumps
        {
            get => (int)Get(Native.LEEWAY_SETTING_AIR_JUMPS);
            set => Set(Native.LEEWAY_SETTING_AIR_JUMPS, value, nameof(AirJumps));
        }

        /// <summary>Holding the button jumps again on each landing.</summary>
        public bool RepeatWhileHeld
        {
            get => Get(Native.LEEWAY_SETTING_REPEAT_WHILE_HELD) != 0;
            set => Set(Native.LEEWAY_SETTING_REPEAT_WHILE_HELD, Bit(value), nameof(RepeatWhileHeld));
        }

        /// <summary>Releasing the button drops a waiting press.</summary>
        public bool ReleaseCancels
        {
            get => Get(Native.LEEWAY_SETTING_RELEASE_CANCELS) != 0;
            set => Set(Native.LEEWAY_SETTING_RELEASE_CANCELS, Bit(value), nameof(ReleaseCancels));
        }

        private double Get(uint setting)
        {
            double value;
            Check(Native.leeway_jump_get(Handle, setting, &value));
            return value;
        }

        private void Set(uint setting, double value, string name) =>
            Check(Native.leeway_jump_set(Handle, setting, value), name);
    }
}

using System;
using Leeway;

/// <summary>A character's state as a value: save it, roll back to it, and compare checksums with a peer.</summary>
internal sealed class Character : IDisposable
{
    private const double Delta = 1.0 / 60;
    private readonly Jump jump = new Jump();
    private readonly JumpArc arc = new JumpArc(height: 2, timeToApex: 0.4);
    private double height, speed;

    public struct State
    {
        public JumpSnapshot Jump;
        public ArcSnapshot Arc;
        public double Height, Speed;

        public uint Checksum => Jump.Checksum ^ Arc.Checksum ^ (uint)BitConverter.DoubleToInt64Bits(Height);
    }

    public State Save()
    {
        var state = new State { Height = height, Speed = speed };
        jump.Save(out state.Jump);
        arc.Save(out state.Arc);
        return state;
    }

    public void RollBack(in State state, bool[] buttonSince)
    {
        jump.Load(state.Jump);
        arc.Load(state.Arc);
        (height, speed) = (state.Height, state.Speed);
        foreach (bool down in buttonSince)
        {
            Tick(down);
        }
    }

    public void Tick(bool buttonDown)
    {
        jump.SetButton(buttonDown);
        jump.Step(arc, Delta, ref speed, grounded: height <= 0);
        height += speed * Delta;
        if (height <= 0)
        {
            (height, speed) = (0, 0);
        }
    }

    public void Dispose()
    {
        jump.Dispose();
        arc.Dispose();
    }
}

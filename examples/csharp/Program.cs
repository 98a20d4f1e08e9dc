using System;
using Leeway;

// A jump: the press comes two ticks before the landing.
using var jump = new Jump(JumpPreset.Action);
for (int tick = 0; tick < 10; tick++)
{
    bool buttonDown = tick >= 3, grounded = tick == 5;
    jump.SetButton(buttonDown);
    JumpResult result = jump.Step(1.0 / 60, grounded);
    if (result.Jumped) Console.WriteLine($"{result.Kind} jump on tick {tick}");
}

// A tuner watches the steps, and reports on them.
jump.Tuner = new Tuner();
jump.Step(1.0 / 60, grounded: true);
Console.WriteLine(jump.Tuner.Report());

// A simulation clock stands still in hit-stop, and rolls back with the game.
double simulationTime = 0;
using var attack = new ButtonBuffer(() => simulationTime);
using var swinging = new Flag(true, () => simulationTime);

attack.ChangeState(true);
simulationTime += 0.05;
swinging.CurrentValue = false;

Span<byte> snapshot = stackalloc byte[ButtonBuffer.SnapshotSize];
attack.Save(snapshot);

ButtonBuffer.State press = attack.Consume(0.1);
bool combo = press.WasPressed && swinging.HadValueInTimeWindow(true, 0.25);
Console.WriteLine($"combo: {combo}, charging: {press.IsStillHeld}");

attack.Load(snapshot);
Console.WriteLine($"pending again after the rollback: {attack.Peek(0.1)}");

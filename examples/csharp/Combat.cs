using Leeway;

/// <summary>Moves without Unity: the game feeds the buttons and the time.</summary>
internal static class Combat
{
    public static bool TwoButtonsParry()
    {
        using var moves = new Moves();
        int light = moves.AddButton("light"), heavy = moves.AddButton("heavy");
        Move parry = moves.Add("light + heavy"), slash = moves.Add("light");
        moves.Set(slash, MoveSetting.BufferTime, 0.2);

        moves.SetButton(light, true);
        moves.SetButton(heavy, true);
        moves.Step(1.0 / 60);
        return moves.Take(parry | slash) == parry;
    }
}

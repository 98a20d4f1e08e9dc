using Leeway;
using UnityEngine;

/// <summary>A component of the game's own, which feeds a ButtonBuffer from a listener.</summary>
public sealed class Dash : MonoBehaviour
{
    private ButtonBuffer dash;
    private InputListener listener;

    public bool TryStart()
    {
        listener.CatchUp();
        return dash.Consume(0.1).WasPressed;
    }

    private void OnEnable()
    {
        dash = new ButtonBuffer(() => Time.timeAsDouble);
        listener = new InputListener(this, (_, down) => dash.ChangeState(down), (_, down) => dash.Resync(down));
        listener.Add("Sprint");
        listener.Enable();
    }

    private void OnDisable() => listener.Disable();
}

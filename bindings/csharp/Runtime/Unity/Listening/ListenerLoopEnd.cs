using UnityEngine;

namespace Leeway
{
    /// <summary>The part of <see cref="ListenerLoop"/> that runs after the game's scripts.</summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(32000)]
    internal sealed class ListenerLoopEnd : MonoBehaviour
    {
        private void FixedUpdate() => ListenerLoop.End(Phase.FixedEnd);

        private void LateUpdate() => ListenerLoop.End(Phase.FrameEnd);
    }
}

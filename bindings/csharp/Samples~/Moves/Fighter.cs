using UnityEngine;

namespace Leeway.Samples
{
    /// <summary>
    /// Logs four moves on the Attack and Crouch actions of a new Unity 6 project, or on Input Manager
    /// buttons of those names. Select it in play to see why each move does or does not come.
    /// </summary>
    [RequireComponent(typeof(MovesInput))]
    public sealed class Fighter : MonoBehaviour
    {
        private MovesInput input;
        private float recovery;

        private void Start()
        {
            (input, recovery) = (GetComponent<MovesInput>(), 0f);
            if (input.moves.Count == 0)
            {
                input.Add("parry", "Attack + Crouch");
                input.Add("burst", "hold Attack, release Attack");
                input.Add("sweep", "Attack while Crouch");
                input.Add("slash", "Attack");
            }
        }

        private void Update()
        {
            recovery -= Time.deltaTime;
            string move = input.Take(recovery > 0f ? input["parry"] : Move.All);
            switch (move)
            {
                case null:
                    return;
                case "burst":
                    Debug.Log($"burst, charged for {input.HeldTime("burst"):F1} s");
                    break;
                default:
                    Debug.Log(move);
                    break;
            }
            recovery = 0.3f;
        }
    }
}

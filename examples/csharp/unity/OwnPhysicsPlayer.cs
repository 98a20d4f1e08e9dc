using Leeway;
using UnityEngine;

/// <summary>A game with its own gravity asks the Jump only when to jump, and whether it is cut.</summary>
[RequireComponent(typeof(Rigidbody2D), typeof(JumpInput))]
public sealed class OwnPhysicsPlayer : MonoBehaviour
{
    public float jumpSpeed = 12f;
    public float gravityScale = 3f;

    private Rigidbody2D body;
    private JumpInput input;

#if UNITY_6000_0_OR_NEWER
    private Vector2 Velocity { get => body.linearVelocity; set => body.linearVelocity = value; }
#else
    private Vector2 Velocity { get => body.velocity; set => body.velocity = value; }
#endif

    private void Awake() => (body, input) = (GetComponent<Rigidbody2D>(), GetComponent<JumpInput>());

    private void FixedUpdate()
    {
        JumpResult result = input.Jump.Step(Time.fixedDeltaTime, IsGrounded());
        if (result.Jumped)
        {
            Velocity = new Vector2(Velocity.x, jumpSpeed);
        }
        body.gravityScale = gravityScale * (result.IsCut && Velocity.y > 0f ? 2.5f : 1f);
    }

    private bool IsGrounded() => transform.position.y <= 0f;
}

using UnityEngine;

namespace Leeway.Samples
{
    /// <summary>JumpInput reads the button in Update or from events. The step runs with the physics.</summary>
    [RequireComponent(typeof(Rigidbody2D), typeof(JumpInput))]
    public sealed class Rigidbody2DPlayer : MonoBehaviour
    {
        public float jumpSpeed = 12f;
        public float gravityScale = 3f;

        private readonly ContactPoint2D[] contacts = new ContactPoint2D[16];
        private Rigidbody2D body;
        private JumpInput input;

        private Vector2 Velocity
        {
#if UNITY_6000_0_OR_NEWER
            get => body.linearVelocity;
            set => body.linearVelocity = value;
#else
            get => body.velocity;
            set => body.velocity = value;
#endif
        }

        private void Awake()
        {
            body = GetComponent<Rigidbody2D>();
            input = GetComponent<JumpInput>();
        }

        private void FixedUpdate()
        {
            JumpResult result = input.Jump.Step(Time.fixedDeltaTime, IsGrounded());
            if (result.Jumped)
            {
                Velocity = new Vector2(Velocity.x, jumpSpeed);
            }
            body.gravityScale = gravityScale * (result.IsCut && Velocity.y > 0f ? 2.5f : 1f);
        }

        // Ground is a floor that we are not moving away from. A one-way platform that we pass on
        // the way up is not.
        private bool IsGrounded()
        {
            int count = body.GetContacts(contacts);
            for (int i = 0; i < count; i++)
            {
                Vector2 normal = contacts[i].normal;
                if (contacts[i].enabled && normal.y > 0.7f && Vector2.Dot(Velocity, normal) < jumpSpeed / 2f)
                {
                    return true;
                }
            }
            return false;
        }
    }
}

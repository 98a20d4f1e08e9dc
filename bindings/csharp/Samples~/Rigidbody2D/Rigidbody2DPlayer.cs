using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

namespace Leeway.Samples
{
    /// <summary>Runs with A and D or the left stick, and jumps. The step runs with the physics.</summary>
    [RequireComponent(typeof(Rigidbody2D), typeof(JumpMotion))]
    public sealed class Rigidbody2DPlayer : MonoBehaviour
    {
        public float runSpeed = 6f;

        private readonly ContactPoint2D[] contacts = new ContactPoint2D[16];
        private Rigidbody2D body;
        private JumpMotion motion;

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

        private static float RunInput()
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            return Input.GetAxisRaw("Horizontal");
#else
            float keys = Keyboard.current is Keyboard board ? board.dKey.ReadValue() - board.aKey.ReadValue() : 0f;
            return keys != 0f ? keys : Gamepad.current?.leftStick.ReadValue().x ?? 0f;
#endif
        }

        private void Awake()
        {
            body = GetComponent<Rigidbody2D>();
            motion = GetComponent<JumpMotion>();
            body.gravityScale = 0f;
            body.freezeRotation = true;
        }

        private void FixedUpdate()
        {
            float upSpeed = motion.Step(Time.fixedDeltaTime, Velocity.y, IsGrounded());
            Velocity = new Vector2(RunInput() * runSpeed, upSpeed);
        }

        // Ground is a floor that we are not moving away from. A one-way platform that we pass on
        // the way up is not.
        private bool IsGrounded()
        {
            int count = body.GetContacts(contacts);
            for (int i = 0; i < count; i++)
            {
                Vector2 normal = contacts[i].normal;
                if (contacts[i].enabled && normal.y > 0.7f && Vector2.Dot(Velocity, normal) < motion.Arc.TakeoffSpeed / 2)
                {
                    return true;
                }
            }
            return false;
        }
    }
}

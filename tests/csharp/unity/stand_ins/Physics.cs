// Vectors, and bodies in a world whose only floor is at height 0.
using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 ClampMagnitude(Vector2 vector, float maxLength)
        {
            float share = Math.Min(1, maxLength / MathF.Sqrt(Dot(vector, vector)));
            return new Vector2(vector.x * share, vector.y * share);
        }

        public static float Dot(Vector2 lhs, Vector2 rhs) => (lhs.x * rhs.x) + (lhs.y * rhs.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 up => new Vector3(0, 1, 0);

        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
    }

    public struct ContactPoint2D
    {
        public Vector2 normal { get; internal set; }
        public bool enabled { get; internal set; }
    }

    /// <summary>As in Box2D, gravity changes the velocity first, and then the velocity the position.</summary>
    public sealed class Rigidbody2D : Component
    {
        internal Vector2 Velocity;

#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => Velocity; set => Velocity = value; }
#else
        public Vector2 velocity { get => Velocity; set => Velocity = value; }
#endif
        public float gravityScale { get; set; } = 1f;
        public bool freezeRotation { get; set; }

        internal bool TouchesWall { get; set; }

        public int GetContacts(ContactPoint2D[] contacts)
        {
            bool onFloor = transform.position.y <= 0;
            contacts[0] = new ContactPoint2D { normal = onFloor ? new Vector2(0, 1) : new Vector2(1, 0), enabled = true };
            return onFloor || TouchesWall ? 1 : 0;
        }

        internal void Simulate()
        {
            Velocity.y -= 9.81f * gravityScale * Time.fixedDeltaTime;
            Vector3 to = transform.position + (new Vector3(Velocity.x, Velocity.y, 0) * Time.fixedDeltaTime);
            (to.y, Velocity.y) = to.y <= 0 ? (0, 0) : (to.y, Velocity.y);
            transform.position = to;
        }
    }

    [Flags]
    public enum CollisionFlags { None = 0, Above = 2, Below = 4 }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
    }

    /// <summary>Scripting API, CharacterController: isGrounded tells of the last Move, and one below minMoveDistance does nothing.</summary>
    public class CharacterController : Collider
    {
        public bool isGrounded { get; private set; }
        public float minMoveDistance { get; set; } = 0.001f;

        internal float Ceiling { get; set; } = float.PositiveInfinity;

        public CollisionFlags Move(Vector3 motion)
        {
            bool moves = Math.Sqrt((motion.x * motion.x) + (motion.y * motion.y) + (motion.z * motion.z)) >= minMoveDistance;
            Vector3 to = transform.position + (motion * (moves ? 1 : 0));
            isGrounded = to.y < 0;
            transform.position = new Vector3(to.x, Math.Clamp(to.y, 0, Ceiling), to.z);
            return isGrounded ? CollisionFlags.Below : to.y > Ceiling ? CollisionFlags.Above : CollisionFlags.None;
        }
    }
}

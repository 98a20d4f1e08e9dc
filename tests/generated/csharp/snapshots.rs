//! Each class's snapshot struct, and its calls that save, load and copy.

/// The name in C, the class, and what its struct and its handle are called after.
const CLASSES: &[(&str, &str, &str)] = &[
    ("jump", "Jump", "Jump"),
    ("arc", "JumpArc", "Arc"),
    ("moves", "Moves", "Moves"),
    ("button", "ButtonBuffer", "Button"),
    ("flag", "Flag", "Flag"),
    ("tuner", "Tuner", "Tuner"),
];

#[test]
fn the_csharp_snapshots_are_current() {
    let declarations: Vec<String> = CLASSES.iter().map(declare).collect();
    let usings = ["System", "System.Runtime.InteropServices"];
    super::assert_current("Core/Snapshots.g.cs", &usings, &declarations);
}

fn declare(&(c, class, stem): &(&str, &str, &str)) -> String {
    let (snapshot, upper) = (format!("{stem}Snapshot"), c.to_uppercase());
    format!(
        r#"/// <summary>A <see cref="{class}"/>'s state as a plain value, for arrays and network structs.</summary>
public unsafe struct {snapshot} : IEquatable<{snapshot}>
{{
    /// <summary>Its size in bytes.</summary>
    public const int Size = (int)Native.LEEWAY_{upper}_SNAPSHOT_SIZE;

    internal fixed byte bytes[Size];

    /// <summary>The same in every process and on every platform, so that peers can compare it.</summary>
    public uint Checksum => SnapshotBytes.Checksum(SnapshotBytes.Of(ref this));

    /// <summary>Whether the states are the same.</summary>
    public static bool operator ==({snapshot} left, {snapshot} right) => left.Equals(right);

    /// <summary>Whether the states differ.</summary>
    public static bool operator !=({snapshot} left, {snapshot} right) => !left.Equals(right);

    /// <inheritdoc/>
    public bool Equals({snapshot} other) => SnapshotBytes.Of(ref this).SequenceEqual(SnapshotBytes.Of(ref other));

    /// <inheritdoc/>
    public override bool Equals(object obj) => obj is {snapshot} other && Equals(other);

    /// <inheritdoc/>
    public override int GetHashCode() => unchecked((int)Checksum);
}}

public sealed unsafe partial class {class}
{{
    /// <summary>The size of a snapshot in bytes.</summary>
    public static int SnapshotSize
    {{
        get
        {{
            CheckLibrary();
            return (int)Native.leeway_{c}_snapshot_size();
        }}
    }}

    /// <summary>Writes <see cref="SnapshotSize"/> bytes: the state, without settings or a clock.</summary>
    public void Save(Span<byte> destination)
    {{
        fixed (byte* bytes = &MemoryMarshal.GetReference(destination))
        {{
            Check(Native.leeway_{c}_save(Handle, bytes, (nuint)destination.Length), nameof(destination));
        }}
    }}

    /// <summary>Writes the same bytes into a struct.</summary>
    public void Save(out {snapshot} snapshot)
    {{
        snapshot = default;
        Save(SnapshotBytes.Of(ref snapshot));
    }}

    /// <summary>Returns to a snapshot. A bad one throws, and changes nothing.</summary>
    public void Load(ReadOnlySpan<byte> snapshot)
    {{
        fixed (byte* bytes = &MemoryMarshal.GetReference(snapshot))
        {{
            Check(Native.leeway_{c}_load(Handle, bytes, (nuint)snapshot.Length), nameof(snapshot));
        }}
        ForgetAnswers();
    }}

    /// <summary>Returns to a snapshot in a struct.</summary>
    public void Load(in {snapshot} snapshot)
    {{
        fixed (byte* bytes = snapshot.bytes)
        {{
            Load(new ReadOnlySpan<byte>(bytes, {snapshot}.Size));
        }}
    }}

    /// <summary>Takes another's state, and its settings if it has any. A clock or a Tuner is not copied.</summary>
    public void CopyFrom({class} other)
    {{
        Check(Native.leeway_{c}_copy(Handle, (Leeway{stem}*)HandleOf(other, nameof(other))));
        GC.KeepAlive(other);
        ForgetAnswers();
        AfterCopy(other);
    }}

    partial void AfterCopy({class} other);
}}
"#
    )
}

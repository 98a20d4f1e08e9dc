using System;
using System.Collections.Generic;
using System.Linq;

namespace Leeway
{
    /// <summary>Builds a Moves from the inspector's entries, and keeps the names of its moves and buttons.</summary>
    internal sealed class MoveList : IDisposable
    {
        private readonly List<Row> rows = new List<Row>();

        internal Moves Moves { get; } = new Moves();

        /// <summary>In the order of their numbers.</summary>
        internal List<string> Buttons { get; } = new List<string>();

        /// <summary>The entries so far, with the bad ones.</summary>
        internal int Count => rows.Count;

        public void Dispose() => Moves.Dispose();

        internal static bool AreAlike(string one, string other) =>
            one.AsSpan().Trim().Equals(other.AsSpan().Trim(), StringComparison.OrdinalIgnoreCase);

        /// <summary>Whether the entries are those that were added, and perhaps more.</summary>
        internal bool IsStartOf(List<MoveEntry> entries)
        {
            bool same = rows.Count <= entries.Count;
            for (int i = 0; same && i < rows.Count; i++)
            {
                same = rows[i].Matches(entries[i]);
            }
            return same;
        }

        internal void Clear()
        {
            using var empty = new Moves();
            Moves.CopyFrom(empty);
            rows.Clear();
            Buttons.Clear();
        }

        /// <summary>Adds a move and the buttons that it names. A bad one throws, and changes nothing.</summary>
        /// <param name="entry">The move.</param>
        /// <param name="knownNames">Names that settle the spelling, and win over a keyword. Any other word is taken as a name too.</param>
        internal Move Add(MoveEntry entry, IEnumerable<string> knownNames)
        {
            if (string.IsNullOrWhiteSpace(entry.name))
            {
                throw new ArgumentException("Leeway: it has no name.");
            }
            using var trial = new Moves();
            trial.CopyFrom(Moves);
            var (pattern, added) = (entry.pattern ?? "", new List<string>());
            foreach (string name in knownNames.Where(name => name != null && Moves.PatternUses(pattern, name)))
            {
                if (!Buttons.Concat(added).Any(button => AreAlike(button, name)))
                {
                    trial.AddButton(name);
                    added.Add(name);
                }
            }
            while (trial.FindFault(pattern) is { IsUnknownName: true } fault)
            {
                trial.AddButton(fault.Word);
                added.Add(fault.Word);
            }
            var row = new Row(entry, trial.Add(pattern));
            Array.ForEach(row.Overrides, each => row.Apply(trial, each));
            Moves.CopyFrom(trial);
            Buttons.AddRange(added);
            rows.Add(row);
            return row.Move;
        }

        /// <summary>Like <see cref="Add"/>, but a bad entry takes its place as a move that never comes.</summary>
        /// <returns>What is wrong with it, or null.</returns>
        internal string TryAdd(MoveEntry entry, IEnumerable<string> knownNames)
        {
            try
            {
                Add(entry ?? new MoveEntry(), knownNames);
                return null;
            }
            catch (ArgumentException error)
            {
                rows.Add(new Row(entry, Move.None));
                return $"Move {rows.Count}, \"{entry?.name}\", is left out. {error.Message}";
            }
        }

        /// <summary>Changes a setting of all moves but those that have their own value.</summary>
        internal void Set(uint setting, double value)
        {
            Moves.Set(Move.All, (MoveSetting)setting, value);
            foreach (Row row in rows.Where(row => row.Move != Move.None))
            {
                Array.ForEach(Array.FindAll(row.Overrides, each => each.setting == (MoveSetting)setting), each => row.Apply(Moves, each));
            }
        }

        /// <summary>All moves of that name: two patterns may give the same one.</summary>
        internal Move Find(string name)
        {
            var (found, exists) = (Move.None, false);
            foreach (Row row in rows)
            {
                if (AreAlike(row.Name, name))
                {
                    (found, exists) = (found | row.Move, true);
                }
            }
            return exists ? found : throw new ArgumentException($"Leeway: the list has no move \"{name}\".", nameof(name));
        }

        /// <summary>Of the moves of that name, the one that was taken last; null if none was.</summary>
        internal Move? LatestTake(string name) => Moves.LastTaken(Find(name)) is var last && last != Move.None ? last : (Move?)null;

        internal string Take(Move allowed) => NameOf(Moves.Take(allowed));

        internal string NameOf(Move move) => RowOf(move)?.Name;

        /// <summary>A line for each move, and one for each of the latest presses.</summary>
        internal string Explain(Move allowed)
        {
            var presses = new RecentPress[8];
            int count = Moves.RecentPresses(presses);
            IEnumerable<string> lines = rows.Where(row => row.Move != Move.None).Select(row =>
            {
                MoveStatus status = Moves.Why(row.Move, allowed);
                return $"{row.Name}: {status}" + (NameOf(status.Other) is string other ? $" ({other})" : "");
            });
            return string.Join("\n", lines.Concat(presses.Take(count).Select(press =>
                $"{Buttons.ElementAtOrDefault(press.Button)}: pressed {press.Age * 1000:F0} ms ago, " + (press.IsDown ? "still down" : $"for {press.Length * 1000:F0} ms"))));
        }

        private Row RowOf(Move move)
        {
            for (int i = 0; move != Move.None && i < rows.Count; i++)
            {
                if (rows[i].Move == move)
                {
                    return rows[i];
                }
            }
            return null;
        }

        /// <summary>An entry as it was when it was added.</summary>
        private sealed class Row
        {
            private readonly string pattern;

            internal Row(MoveEntry entry, Move move) =>
                (Name, pattern, Overrides, Move) = (entry?.name, entry?.pattern, entry?.overrides?.ToArray() ?? Array.Empty<MoveOverride>(), move);

            internal string Name { get; }

            internal MoveOverride[] Overrides { get; }

            internal Move Move { get; }

            internal void Apply(Moves to, MoveOverride own) => to.Set(Move, own.setting, SettingsFollower.AsTyped(own.value));

            internal bool Matches(MoveEntry entry)
            {
                bool same = Name == entry?.name && pattern == entry?.pattern && Overrides.Length == (entry?.overrides?.Count ?? 0);
                for (int i = 0; same && i < Overrides.Length; i++)
                {
                    same = Overrides[i].setting == entry.overrides[i].setting && Overrides[i].value.Equals(entry.overrides[i].value);
                }
                return same;
            }
        }
    }
}

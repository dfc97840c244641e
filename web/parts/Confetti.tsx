/** A short shower of paper, for a winner. */

const COLOURS = ["#ff6b6b", "#f0c75e", "#4cc9f0", "#5fdc8b", "#ff8fd0", "#c490ff"];
const PIECES = 48;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${piece * 61.8 % 100}%`,
            background: COLOURS[piece % COLOURS.length],
            animationDelay: `${piece * 0.137 % 1.4}s`,
            animationDuration: `${2 + piece * 0.29 % 1.3}s`,
          }}
        />
      ))}
    </div>
  );
}

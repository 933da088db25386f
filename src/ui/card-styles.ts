import { css } from 'lit';

/** A grid of cards, each with a figure above its words. */
export const cardStyles = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--card-width, 17rem), 100%), 1fr));
    gap: var(--space-4);
  }
  .cards > .card {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }
  .cards .card p {
    color: var(--faint);
  }
  .cards clew-figure {
    margin-bottom: var(--space-2);
  }
  a.card {
    text-decoration: none;
    transition: border-color var(--quick);
  }
  a.card:hover {
    border-color: var(--ink);
  }
  .intro {
    justify-content: space-between;
  }
`;

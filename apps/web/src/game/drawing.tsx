import { pieceSvg } from '@xq/board';
import type { Piece } from '@xq/rules';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { look } from './look.ts';

interface DrawingProps {
  /** A standalone SVG from `@xq/board`. */
  svg: string;
  /** Empty for a decorative image. */
  alt: string;
  class?: string;
}

/** Shows an SVG as an image, which the browser paints once and which can run nothing. */
export function Drawing({ svg, alt, ...rest }: DrawingProps): VNode {
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  return <img {...rest} src={source} alt={alt} draggable={false} />;
}

/** One piece in the user's look. It is 1em wide unless `.piece-image` is given a size. */
export function PieceImage({ piece, alt = '' }: { piece: Piece; alt?: string }): VNode {
  const style = look.value;
  const svg = useMemo(() => pieceSvg(piece, style), [piece.side, piece.role, style]);
  return <Drawing class="piece-image" svg={svg} alt={alt} />;
}

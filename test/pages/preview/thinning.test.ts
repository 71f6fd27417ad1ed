import assert from 'node:assert/strict';
import { boundingBox, distance, pickVertices, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { decimated } from '../../../core/geometry/decimate';
import { closeRing } from '../../../core/geometry/stroke';
import { scalePoints } from '../../../core/geometry/transform';
import { HANDLE_SPACING } from '../../../pages/preview/model/handles';
import { isInside } from '../../../pages/canvas/viewport';
import { draftOutline, withoutOffscreen } from '../../../pages/canvas/detail';
import { blob, comb, ring, star } from '../../shapes';
import { distanceToLine } from './outlines';
import { Rig } from './rig';

describe('handles on a dense outline', () => {
  it('can all be told apart', () => {
    for (const points of [ring(20_000), star(2000), blob(3000, 1)]) {
      const { vertices, midpoints } = new Rig(points, null).shown.handles;
      const all = [...vertices, ...midpoints];
      assert.ok(vertices.length > 30);
      assert.ok(all.every((a) => all.every((b) => a === b || distance(a, b) >= HANDLE_SPACING)));
    }
  });

  it('include the corners and a selected vertex', () => {
    const rig = new Rig(ring(20_000), [0, 5000, 10_000, 15_000]);
    rig.session.followCursor(1, [5003]);
    const shown = rig.shown.handles.vertices.map(({ vertex }) => vertex);
    assert.ok([0, 5000, 5003, 10_000, 15_000].every((vertex) => shown.includes(vertex)));
  });

  it('go to a sharp tip before its smooth surroundings', () => {
    for (const tip of [100, 101, 102]) {
      const points = ring(400).map((value, i) => (i >> 1 === tip ? 1.03 * value : value));
      assert.ok(new Rig(points, null).shown.handles.vertices.some(({ vertex }) => vertex === tip));
    }
  });

  it('reach every vertex when zoomed in', () => {
    const points = ring(20_000);
    const rig = new Rig(points, null);
    rig.input.zoom(400, rig.at(points[200], points[201]));
    const shown = rig.shown.handles.vertices.map(({ vertex }) => vertex);
    assert.ok([99, 100, 101].every((vertex) => shown.includes(vertex)));
  });
});

describe('the visible part of a line', () => {
  const size = { width: 600, height: 600 };
  const visibleLine = (line: Points) => decimated(withoutOffscreen(line, size), 0.2);

  /** Tests points that come in order along the line, so each search starts at the edge where the last one ended. */
  function nearnessTo(line: Points) {
    const edges = vertexCount(line) - 1;
    let edge = 0;
    return (point: Point) => {
      for (let tried = 0; tried < edges; tried++, edge = (edge + 1) % edges) {
        if (distanceToLine(point, [vertexAt(line, edge), vertexAt(line, edge + 1)]) <= 0.5) return true;
      }
      return false;
    };
  }

  it('has fewer points than the line has pixels', () => {
    assert.ok(vertexCount(visibleLine(closeRing(scalePoints(ring(20_000), 0.25, 300, 300)))) < 400);
  });

  it('stays within half a pixel of every point in sight, and adds nothing', () => {
    for (const points of [ring(3000), star(600), blob(1500, 2), blob(1500, 3)]) {
      for (const scale of [0.002, 0.25, 0.45]) {
        const line = closeRing(scalePoints(points, scale, 300, 300));
        const visible = visibleLine(line);
        const [isNearVisible, isNearLine] = [visible, line].map(nearnessTo);
        for (let vertex = 0; vertex < vertexCount(line); vertex++) {
          const point = vertexAt(line, vertex);
          assert.ok(!isInside(point, size) || isNearVisible(point));
        }
        for (let vertex = 1; vertex < vertexCount(visible); vertex++) {
          const [a, b] = [vertexAt(visible, vertex - 1), vertexAt(visible, vertex)];
          const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
          assert.ok(!isInside(middle, size) || isNearLine(middle));
        }
      }
    }
  });
});

describe('the stand-in for a dense outline', () => {
  it('has a fraction of the points, and the same corners and extent', () => {
    for (const points of [ring(20_000), star(20_000), comb(20_000)]) {
      const corners = [15_001, 7, 5000, 10_000] as const;
      const coarse = draftOutline({ points, corners }, 1);
      assert.ok(coarse.points.length < points.length / 4);
      assert.deepEqual(pickVertices(coarse.points, coarse.corners!), pickVertices(points, corners));
      const extent = Object.values(boundingBox(coarse.points));
      Object.values(boundingBox(points)).forEach((side, index) =>
        assert.ok(Math.abs(side - extent[index]) <= 4),
      );
    }
  });

  it('is the outline itself where every vertex shows', () => {
    const points = star(40);
    assert.deepEqual(draftOutline({ points, corners: null }, 1).points, points);
  });
});
